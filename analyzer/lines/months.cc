// The months as the locales of glibc abbreviate them.
#include <array>

#include "lines/stamps.h"

namespace gputriage {
namespace {

// Each entry is how a name begins. The longest that fits decides: "mar" is March, "marras" is not.
constexpr std::array<std::string_view, 12> kMonthBeginnings{
    "jan ene gen sty led tammi oca ian sau sij янв Янв січ Січ Ιαν ינו",
    "feb fév fev lut úno helmi Şub şub vas velj veebr фев Фев лют Лют Φεβ פבר",
    "mar mär már mrt bře maalis kov ožu мар Мар бер Бер Μαρ Μάρ מרץ",
    "apr avr abr ápr kwi dub huhti nis bal tra апр Апр кві Кві Απρ אפר",
    "may mai mag mei maj máj kvě touko geg svi мая май Май тра Тра Μαΐ Μάι מאי",
    "jun juin giu cze čen jún kesä haz iun bir juuni июн Июн чер Чер Ιουν Ιούν יונ",
    "jul juil lug lip čec júl heinä tem iul lie juuli июл Июл лип Лип Ιουλ Ιούλ יול",
    "aug aoû ago sie srp elo ağu agu avg rugp kol авг Авг сер Сер Αυγ Αύγ אוג",
    "sep set wrz zář sze syys eyl rugs ruj сен Сен вер Вер Σεπ ספט",
    "oct okt ott out paź říj loka eki spa окт Окт жов Жов Οκτ אוק",
    "nov lis marras kas noi lap stu ноя Ноя лис Лис Νοε Νοέ נוב",
    "dec dez déc dic des gru pro joulu ara dets дек Дек гру Гру Δεκ דצמ"};

bool begins_month(std::string_view name, std::string_view beginning) {
  if (name.size() < beginning.size()) return false;
  for (size_t i = 0; i < beginning.size(); ++i) {
    if ((is_capital(name[i]) ? name[i] - 'A' + 'a' : name[i]) != beginning[i]) return false;
  }
  return true;
}

int look_up_month(std::string_view name) {
  int month = 0;
  size_t longest = 0;
  for (size_t i = 0; i < kMonthBeginnings.size(); ++i) {
    for (std::string_view rest = kMonthBeginnings[i]; !rest.empty(); take_blanks(rest)) {
      const std::string_view beginning = take_word(rest);
      if (beginning.size() > longest && begins_month(name, beginning)) {
        longest = beginning.size();
        month = static_cast<int>(i) + 1;
      }
    }
  }
  return month;
}

}  // namespace

int month_number(std::string_view name) {
  // Chinese, Japanese and Korean number their months: "5月".
  if (std::string_view rest = name; !take_digits(rest).empty()) {
    const uint64_t number = parse_unsigned(name.substr(0, name.size() - rest.size())).value_or(0);
    return number <= 12 ? static_cast<int>(number) : 0;
  }
  // A log stays in one month for many lines.
  struct Remembered {
    std::array<char, 24> name;
    size_t size;
    int month;
  };
  thread_local Remembered last{};
  name = name.substr(0, last.name.size());
  if (name != std::string_view(last.name.data(), last.size)) {
    last.size = name.copy(last.name.data(), name.size());
    last.month = look_up_month(name);
  }
  return last.month;
}

}  // namespace gputriage
