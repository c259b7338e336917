// Real messages often read like sentences, so a line is a program's unless the words around the
// match give a person or source code away. The matched words themselves never count against it.
#include "lines/voice.h"

#include <algorithm>
#include <string>

#include "lines/phrases.h"
#include "lines/stamps.h"

namespace gputriage {
namespace {

// No more than this much on either side of a match says anything about it.
constexpr size_t kVoiceReach = 400;

// The match is what a command searches for or prints.
bool is_typed_command(std::string_view ahead, std::string_view words) {
  if (!has_phrase(words,
                  "grep|egrep|zgrep|fgrep|rg|awk|sed|echo|findstr|--grep|journalctl -g"_choices)) {
    return false;
  }
  // In "`dmesg | grep Xid` shows: NVRM: Xid ...", the command has ended.
  if (contains(ahead, "`") && open_quote(ahead) != '`') return false;
  return !has_phrase(words, "shows|gives|says|prints|returns|output|outputs"_choices) &&
         !has_part(ahead, "grep: |sed: |awk: |echo: "_choices);
}

// Removes what compilers, IPython and rich put before a line of source: "  12 | ", "---> 12 ".
bool take_source_gutter(std::string_view& text) {
  std::string_view rest = text;
  const bool framed = consume(rest, "│");
  take_blanks(rest);
  const bool arrow =
      consume(rest, "❱") ||
      (!consume_while(rest, [](char c) { return c == '-'; }).empty() && take(rest, '>'));
  take_blanks(rest);
  if (take_digits(rest).empty() || take_blanks(rest) == 0) return false;
  const bool ruled = take(rest, '|');
  while (consume(rest, "│") || take_blanks(rest) > 0) continue;
  text = rest;
  return ruled || arrow || framed;
}

bool is_source_code(std::string_view ahead, std::string_view behind) {
  // At the margin, "# " is root's prompt, or begins the output of nccl-tests.
  if (take_blanks(ahead) >= 2 && ahead.starts_with("# ")) return true;
  if (take_source_gutter(ahead)) return true;
  if (!consume(ahead, "-> ") && !take(ahead, '+')) take(ahead, '-');  // pdb, and a patch
  take_blanks(ahead);
  if (starts_with_any(ahead,
                      "// |/* |#define |#error |>>> |raise |throw |except |assert |case |"
                      "elif |if (|if(|} else |return "_choices)) {
    return !has_part(ahead, "Error: |error: "_choices) || open_quote(ahead) != 0;
  }
  const char quote = open_quote(ahead);
  if (quote != '"' && quote != '\'') return false;
  // The match is inside a string. What is done with that string?
  const std::string_view code = ahead.substr(0, ahead.find_first_of("\"'"));
  if (has_part(behind, "\" in str(|' in str(|\" in e|' in e|\" not in |' not in "_choices))
    return true;
  if (contains(code, ": ") && !starts_with_any(code, "if |match: |pattern: |regex: "_choices))
    return false;
  if (code.ends_with('=') && !contains(code, "(")) return false;  // a structured log's field
  return starts_with_any(code,
                         "if |match: |pattern: |regex: |const |static |WARN(|INFO("_choices) ||
         has_part(code,
                  "printf(|print(|printk(|Printf(|Errorf(|errors.New(|puts(|println|_CHECK(|"
                  "ASSERT|LOG(|logger.|logging.|log.|warn(|<< |re.compile(|re.search(|re.match(|"
                  "MustCompile(|Contains(|match=|Regex(|NV_PRINTF(|_ERROR("_choices) ||
         (code.ends_with(" = ") && !contains(trim(code.substr(0, code.size() - 3)), " "));
}

bool is_conditional_advice(std::string_view words) {
  return has_phrase(
      words,
      "if you see|if you get|if you encounter|if you hit|if you run into|if you "
      "experience|if you are seeing|if you are getting|if you're seeing|if you're "
      "getting|if you observe|if you receive|if you face|if it fails with|if this "
      "fails with|should you see|in case of|in case you|you may see|you might see|"
      "you may get|you might get|you may encounter|you might encounter|may result "
      "in|might result in|can result in|may lead to|might lead to|can lead to|may "
      "cause|might cause|can cause|to avoid|to prevent|look for|search for|watch for"_choices);
}

bool has_personal_words(std::string_view words) {
  return has_phrase(words,
                    "i'm|i've|i'd|i'll|i am|i have|i had|i get|i got|i see|i saw|i think|i "
                    "thought|i guess|i suspect|i wonder|i tried|i ran|i run|i read|i keep|i was|i "
                    "also|i still|i can|i can't|i cannot|i don't|i do|i did|i didn't|i never|i "
                    "found|i noticed|i checked|i believe|i hit|i use|i used|i haven't|i no|i "
                    "just|i know|i mean|am i|do i|can i|should i|my|anyone|anybody|someone|"
                    "somebody|thanks|any idea|any ideas|we get|we got|we see|we saw|we're seeing|"
                    "we are seeing|we never|we had|we don't see|same here|same issue|same "
                    "problem|sounds like|reminds me|for me|for us|imo|afaik|fwiw|btw"_choices);
}

bool is_guess(std::string_view words) {
  return has_phrase(words,
                    "maybe|perhaps|probably|wonder|wondering|suspect|guess|think|thought|whether|"
                    "might be|could be|may be|related to|similar to|sounds like|looks like|read "
                    "about|read that|heard|used to|someone|somebody|others|people"_choices);
}

bool is_denial(std::string_view words) {
  // Only the last clause: in "it does not start and I get ...", the denial is of something else.
  for (const std::string_view joint : {" but ", " and ", " because ", " with ", " then "}) {
    if (const size_t at = words.rfind(joint); at != std::string_view::npos) {
      words.remove_prefix(at + joint.size() - 1);
    }
  }
  return words.ends_with(" no ") || words.ends_with(" not ") || words.ends_with(" not a ") ||
         words.ends_with(" not an ") || words.ends_with(" without ") ||
         has_phrase(words,
                    "don't see|do not see|didn't see|did not see|don't get|do not get|didn't get|"
                    "did not get|can't find|cannot find any|never see|never saw|never get|never "
                    "got|never seen|haven't seen|have not seen|not seeing|not getting|no longer|"
                    "no sign of|there is no|there are no|doesn't show|does not show"_choices);
}

// "No CUDA GPUs are available" is a program's, so a bare "no" counts only before a quotation.
bool opens_with_denial(std::string_view words, std::string_view sentence) {
  if (has_phrase(words, "but|and|just|instead"_choices)) return false;
  return opens_with(words,
                    "it's not|it isn't|this isn't|that's not|unlike|we don't get|we do not get|we "
                    "don't see|we do not see"_choices) ||
         (opens_with(words,
                     "no|not|there's no|there is no|there are no|this is not|it is not"_choices) &&
          open_quote(sentence) != 0 && open_quote(sentence) != '\'' &&
          !contains(before(sentence, "\""), ": "));
}

// An example, another report, or something to check.
bool points_elsewhere(std::string_view words) {
  return opens_with(
             words,
             "for example|for instance|e.g|related|see also|similar to|duplicate of|previously|"
             "check whether|check if|please check whether|please check if"_choices) ||
         has_phrase(words, "i searched|i have searched|i've searched|i googled"_choices);
}

bool is_over(std::string_view words_behind) {
  return has_phrase(words_behind,
                    "is solved|was solved|is fixed|was fixed|is resolved|was resolved|is gone|went "
                    "away"_choices) &&
         !has_phrase(words_behind, "not|until|how|if|hope"_choices);
}

// The match closes a quotation or a bracket, and the sentence goes on about it.
bool is_subject(std::string_view behind) {
  return starts_with_any(behind, ") |\" |` "_choices) &&
         opens_with(spaced_words(behind), "is a|is an|is caused|indicates|can be caused"_choices);
}

bool asks(std::string_view words, std::string_view rest_of_sentence) {
  return trim(rest_of_sentence).ends_with('?') &&
         opens_with(words,
                    "is|are|was|were|could|can|would|should|does|do|did|has|have|might|what|"
                    "what's|how|which|any|or|so|isn't"_choices);
}

bool explains(std::string_view words, std::string_view words_behind) {
  return has_phrase(words,
                    "usually means|typically means|often means|would mean|would show|would see|"
                    "would expect|check dmesg|check your dmesg|if dmesg|if there is|if there are|"
                    "if it shows|if it says|known issue"_choices) ||
         opens_with(words_behind,
                    "means|usually means|typically means|often means|is usually|is typically|is "
                    "often|are usually|are typically|are often|errors are|would"_choices);
}

// "torch.AcceleratorError: "
bool names_exception(std::string_view ahead) {
  return take_name(ahead).ends_with("Error") && ahead == ": ";
}

// A person's sentence that holds the program's own words, as against a mention of them.
bool quotes_program(std::string_view sentence, std::string_view matched) {
  return open_quote(sentence) != 0 || contains(sentence, ": ") || contains(matched, ": ") ||
         std::count(matched.begin(), matched.end(), ' ') >= 4;
}

}  // namespace

Voice voice_of(const Line& line, std::string_view matched) {
  // A pattern may take in the quote mark or bracket before the words.
  consume_while(matched, [](char c) { return contains("\"'`( ", {&c, 1}); });
  const auto begin = static_cast<size_t>(matched.data() - line.message.data());
  if (line.kernel || begin > line.message.size()) return Voice::kProgram;
  const std::string_view ahead = line.message.substr(0, begin);
  const std::string_view behind =
      line.message.substr(std::min(begin + matched.size(), line.message.size()), kVoiceReach);
  if (behind.empty() && (ahead.empty() || names_exception(ahead))) return Voice::kProgram;
  const std::string_view near = ahead.substr(ahead.size() - std::min(ahead.size(), kVoiceReach));
  const std::string words_near = spaced_words(near);
  if (is_source_code(ahead.substr(0, 4 * kVoiceReach), behind) ||
      is_typed_command(near, words_near)) {
    return Voice::kSource;
  }
  const std::string_view sentence = last_sentence(near);
  const std::string words = sentence.size() == near.size() ? words_near : spaced_words(sentence);
  const std::string_view clause = sentence.substr(sentence.rfind(',') + 1);
  if (is_conditional_advice(clause.size() == sentence.size() ? words : spaced_words(clause)))
    return Voice::kSource;
  // People do not stamp their sentences.
  if (line.syslog) return Voice::kProgram;
  if (opens_with_denial(words, sentence)) return Voice::kSource;
  if (points_elsewhere(words)) return Voice::kPerson;

  // Programs ask and explain too, but after a label such as "UserWarning: ".
  const bool labelled = contains(near, ": ");
  const std::string_view rest_of_sentence = first_sentence(behind);
  if (!labelled &&
      (explains(words, spaced_words(rest_of_sentence)) || is_subject(rest_of_sentence)))
    return Voice::kPerson;
  const bool question = asks(words, rest_of_sentence) &&
                        !contains(near.substr(0, near.size() - sentence.size()), ": ");
  if (!question && !has_personal_words(words_near) &&
      !has_personal_words(spaced_words(ahead.empty() ? rest_of_sentence : behind))) {
    return Voice::kProgram;
  }
  if (is_denial(words)) return Voice::kSource;
  if (question || is_guess(words) || is_over(spaced_words(rest_of_sentence))) return Voice::kPerson;
  return quotes_program(sentence, matched) ? Voice::kProgram : Voice::kPerson;
}

}  // namespace gputriage
