#include <gtest/gtest.h>

#include <random>

#include "model/interval_set.h"
#include "model/moment.h"
#include "model/pci_address.h"
#include "model/text.h"
#include "model/version.h"

namespace gputriage {
namespace {

TEST(PciAddress, EverySpellingOfOneGpuIsTheSame) {
  for (const char* spelling : {"0f:00.0", "0000:0f:00.0", "00000000:0F:00.0", "PCI:0000:0f:00",
                               "GPU0000:0F:00.0", "0x0f:0x00.0"}) {
    EXPECT_EQ(PciAddress::parse(spelling).value().text(), "0000:0f:00.0") << spelling;
  }
}

TEST(PciAddress, RefusesWhatIsNoAddress) {
  for (const char* text : {"", "0f", "0f:20.0", "0f:00.8", "1:2:3:4", "100:00.0", "0f:00.0 x"}) {
    EXPECT_FALSE(PciAddress::parse(text)) << text;
  }
}

TEST(Version, ComparesNumbersAsFarAsBothGo) {
  EXPECT_TRUE(std::is_lt(compare_versions("418.43", "440.44").value()));
  EXPECT_TRUE(std::is_gt(compare_versions("525.105.17", "525.85.05").value()));
  EXPECT_TRUE(std::is_eq(compare_versions("470.57.2", "470.57.02").value()));
  EXPECT_TRUE(std::is_eq(compare_versions("5.0.0-arch1", "5.0").value()));
  EXPECT_FALSE(compare_versions("unknown", "5.0"));
}

TEST(Moment, NewYearFollowsNewYearsEveWithoutAYear) {
  EXPECT_EQ(seconds_between(Clock{0, 12, 31, 86399}, Clock{0, 1, 1, 1}), 2);
}

TEST(Moment, UptimeAndClockDoNotCompare) {
  EXPECT_FALSE(seconds_between(Moment{.uptime = 5}, Moment{.clock = Clock{2025, 1, 1, 0}}));
}

TEST(Text, PrintableTextCannotSteerATerminal) {
  EXPECT_EQ(printable("a\x1b[2Jb\xe9\u009b é\t"), "a\uFFFD[2Jb\uFFFD\uFFFD é\t");
}

TEST(Text, TheFastSearchAgreesWithThePlainOne) {
  std::mt19937 random(1);
  const auto some_text = [&](size_t longest) {
    std::string text(random() % longest, 'a');
    for (char& c : text) c = "aab "[random() % 4];
    return text;
  };
  for (int round = 0; round < 20'000; ++round) {
    const std::string text = some_text(80);
    const std::string part = some_text(9);
    ASSERT_EQ(find_text(text, part), text.find(part)) << text << '|' << part;
  }
}

TEST(Text, AControlCharacterIsFoundAtEveryPlace) {
  for (size_t at = 0; at < 20; ++at) {
    for (const char c : {'\0', '\x1f', '\x7f', '\x80', '\xff'}) {
      EXPECT_TRUE(contains(printable(std::string(20, '~').replace(at, 1, 1, c)), "\uFFFD")) << at;
    }
  }
}

TEST(Text, AShellWordRunsNothing) {
  EXPECT_EQ(shell_word("0000:09:00.0"), "0000:09:00.0");
  EXPECT_EQ(shell_word("$(id)'"), "'$(id)'\\'''");
}

TEST(Text, SuggestsOnlyWhatIsClose) {
  EXPECT_EQ(closest("explian", {"analyze", "explain"}), "explain");
  EXPECT_EQ(closest("iommu", {"p2p.acs", "p2p.iommu"}), "p2p.iommu");
  EXPECT_EQ(closest("dmesg.txt", {"analyze", "explain"}), "");
}

TEST(IntervalSet, NeverClaimsAValueThatWasNotAdded) {
  IntervalSet set;
  for (uint64_t i = 0; i < 1000; ++i) set.add(i << 20);
  EXPECT_TRUE(set.has_value_in(0, 10));
  EXPECT_TRUE(set.has_value_in(999 << 20, UINT64_MAX));
  for (uint64_t i = 0; i < 1000; ++i) EXPECT_FALSE(set.has_value_in((i << 20) + 1, (i << 20) + 9));
}

}  // namespace
}  // namespace gputriage
