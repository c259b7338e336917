// Everything that describes the commands and causes is derived from their definitions.
#pragma once

#include <string>
#include <vector>

#include "command/command.h"
#include "rules/rule_set.h"

namespace gputriage {

// A command with the words that lead to it: {"gputriage", "rules", "check"}.
struct NamedCommand {
  std::vector<std::string> path;
  const Command* command;
};

// gputriage as its users see it: the bot's commands stand under "bot".
Command whole_program();
// The program and all its subcommands, parents first.
std::vector<NamedCommand> all_commands(const Command& program);
bool is_operand(const Option& option);
// "--format text|json", "FILE..."
std::string usage_of(const Option& option);
// "gputriage rules why [OPTION]... RULE [FILE]..."
std::string synopsis_of(const NamedCommand& named);

std::string man_page(const NamedCommand& named, std::string_view version);
std::string bash_completion(const Command& program, const RuleSet& rules);
std::string zsh_completion(const Command& program, const RuleSet& rules);
std::string commands_page(const Command& program);
std::string causes_page(const RuleSet& rules);

}  // namespace gputriage
