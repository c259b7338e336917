// A command is defined once, as data. Parsing, help, manual pages and completions derive from it.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace gputriage {

enum class Takes {
  kNothing,  // a switch
  kOne,      // one value
  kOneEach,  // one value each time that it is given
  kSeveral,  // all values up to the next option
};

struct Option {
  std::string name;  // "--format", or "-o,--output"; an operand has no dashes: "FILE"
  Takes takes = Takes::kNothing;
  std::string value_name;  // "DIR"
  std::string help;
  std::vector<std::string> choices;
  bool required = false;
};

// What was given, by the long name of each option ("--output") or the name of each operand.
class Arguments {
 public:
  explicit Arguments(std::map<std::string, std::vector<std::string>, std::less<>> given)
      : given_(std::move(given)) {}

  bool has(std::string_view name) const { return given_.contains(name); }
  std::vector<std::string> values(std::string_view name) const;
  std::string value(std::string_view name, std::string_view otherwise = {}) const;
  // Takes the suffixes K, M, G and T (powers of 1024). Throws UserError for anything else.
  uint64_t number(std::string_view name, uint64_t otherwise) const;

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> given_;
};

struct Command {
  std::string name;
  std::string summary;
  std::vector<std::string> examples;  // whole command lines
  std::vector<Option> options;
  std::vector<Command> subcommands;
  std::function<int(const Arguments&)> run;  // returns the exit status; may throw UserError
};

// Parses `words` (without the program's name) and runs the command that they name. Prints help,
// usage errors and a UserError itself; both kinds of error give status 2.
int run_command(const Command& program, const std::vector<std::string>& words);

}  // namespace gputriage
