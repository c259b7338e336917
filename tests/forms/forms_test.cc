// Every scenario of the corpus gives the same answer, from the same lines, in every form.
#include "forms.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <random>

#include "model/format.h"
#include "model/text.h"
#include "support/analyze.h"
#include "support/corpus.h"

namespace gputriage {
namespace {

using SentFiles = std::vector<SentFile>;

// The files of each scenario, as plain text.
const std::map<std::string, SentFiles>& plain_scenarios() {
  static const auto scenarios = [] {
    std::map<std::string, SentFiles> all;
    for (const Scenario& scenario : corpus_scenarios()) {
      for (const std::string& path : scenario.inputs) {
        all[scenario.name].push_back(plain_file(read_test_file(path)));
      }
    }
    return all;
  }();
  return scenarios;
}

// The findings, with each quote's place given as in the plain text.
std::string answer_for(const SentFiles& files) {
  std::vector<std::string> contents;
  for (const SentFile& file : files) contents.push_back(file.bytes);
  const Report report = analyze_texts(contents);
  std::string answer;
  for (const InputSummary& input : report.inputs) answer += input.problem;
  const auto add_places = [&](const std::vector<Quote>& quotes) {
    for (const Quote& quote : quotes) {
      const uint64_t file = parse_unsigned(before(after(quote.file, "input"), "/")).value_or(0);
      const std::vector<uint64_t>& numbers = files.at(file - 1).line_of;
      const auto place = std::find(numbers.begin(), numbers.end(), quote.line);
      answer += format(" {}:{}", file, place == numbers.end() ? 0 : place - numbers.begin() + 1);
    }
  };
  for (const auto* findings : {&report.diagnoses, &report.leads, &report.risks}) {
    for (const Finding& finding : *findings) {
      answer += format("[{} {} {}", name_of(finding.confidence), finding.cause,
                       join(finding.devices, ","));
      add_places(finding.evidence);
      for (const Consequence& consequence : finding.consequences) {
        answer += " > " + consequence.cause;
        add_places(consequence.evidence);
      }
      answer += ']';
    }
  }
  return answer;
}

std::string answer_in(SentFiles files, const std::vector<const SentForm*>& forms) {
  for (SentFile& file : files) {
    for (const SentForm* form : forms) form->apply(file);
  }
  return answer_for(files);
}

TEST(Forms, EachGivesTheAnswerOfThePlainText) {
  ASSERT_FALSE(plain_scenarios().empty());
  for (const auto& [name, files] : plain_scenarios()) {
    const std::string expected = answer_for(files);
    for (const SentForm& form : all_forms()) {
      EXPECT_EQ(answer_in(files, {&form}), expected) << name << " as " << form.name;
    }
  }
}

TEST(Forms, Combine) {
  constexpr int kCombinations = 6;
  for (const auto& [name, files] : plain_scenarios()) {
    const std::string expected = answer_for(files);
    std::mt19937 random(stable_hash(name));
    for (int round = 0; round < kCombinations; ++round) {
      // Of each stage one form or none.
      std::map<FormStage, std::vector<const SentForm*>> by_stage;
      for (const SentForm& form : all_forms()) by_stage[form.stage].push_back(&form);
      by_stage.erase(FormStage::kAlone);
      std::vector<const SentForm*> chosen;
      std::string names;
      for (const auto& [stage, forms] : by_stage) {
        if (random() % 2 == 0) continue;
        chosen.push_back(forms[random() % forms.size()]);
        names += format(" + {}", chosen.back()->name);
      }
      EXPECT_EQ(answer_in(files, chosen), expected) << name << names;
    }
  }
}

}  // namespace
}  // namespace gputriage
