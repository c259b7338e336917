#include "support/packing.h"

#include <gtest/gtest.h>

#include <random>

#include "received.h"

namespace gputriage {
namespace {

using namespace std::string_literals;

const std::string& varied_log() {
  static const std::string log = [] {
    std::mt19937 random(1);
    std::string text;
    while (text.size() < 400'000) text += format("step {} took {} us\n", text.size(), random());
    return text;
  }();
  return log;
}

struct Compression {
  std::string_view name;
  ArchiveSetting filter;
};

constexpr std::array kCompressions{Compression{"gzip", archive_write_add_filter_gzip},
                                   Compression{"xz", archive_write_add_filter_xz},
                                   Compression{"zstd", archive_write_add_filter_zstd},
                                   Compression{"bzip2", archive_write_add_filter_bzip2},
                                   Compression{"lz4", archive_write_add_filter_lz4}};

TEST(Compression, ReadsEveryMember) {
  for (const auto& [name, filter] : kCompressions) {
    Received received = receive(compressed(filter, varied_log()) + compressed(filter, "end\n") +
                                std::string(8, '\0'));
    EXPECT_EQ(received.listing(), format("in [{}]\n", name));
    EXPECT_TRUE(received.texts["in"] == varied_log() + "end\n") << name;
  }
}

TEST(Compression, ACutFileYieldsWhatItHolds) {
  for (const auto& [name, filter] : kCompressions) {
    const std::string last = compressed(filter, varied_log());
    Received received =
        receive(compressed(filter, "first\n") + last.substr(0, last.size() * 3 / 4));
    EXPECT_EQ(
        received.listing(),
        format("in [{0}] problem: the {0} data is cut short; what precedes that was read\n", name));
    const std::string& text = received.texts["in"];
    EXPECT_TRUE(("first\n" + varied_log()).starts_with(text)) << name;
    // lz4 has put the whole log into one block.
    EXPECT_GT(text.size(), name == "lz4" ? 5 : varied_log().size() / 2) << name;
  }
}

TEST(Compression, SaysWhenAChecksumIsWrong) {
  std::string bytes = gzipped("Xid 79\n");
  bytes[bytes.size() - 6] ^= 1;
  Received received = receive(bytes);
  EXPECT_EQ(received.texts["in"], "Xid 79\n");
  EXPECT_EQ(received.listing(),
            "in [gzip] problem: the gzip data is damaged; what precedes that was read\n");
}

TEST(Compression, RefusesAWindowOfGigabytes) {
  EXPECT_EQ(receive("\x28\xb5\x2f\xfd\0\xa8\x09\0\0x"s).listing(),
            "in [zstd] problem: the zstd data needs too much memory to unpack; unpack it first, or "
            "pipe it in\n");
}

TEST(Compression, ReadsTextThatWasAppendedAndNamesOtherBytes) {
  EXPECT_EQ(receive(gzipped("one\n") + "two\n").texts["in"], "one\ntwo\n");
  EXPECT_TRUE(contains(receive(gzipped("one\n") + "\1\2\3").listing(), "no part of it"));
}

TEST(Archive, NestsAndListsWhatItSkips) {
  const std::string report = tarred({{"./sos/", "", AE_IFDIR},
                                     {"./sos/dmesg", "sos_commands/dmesg", AE_IFLNK},
                                     {"./sos/initctl", "", AE_IFIFO},
                                     {"./sos/syslog.2.gz", gzipped("old\n")},
                                     {"./sos/more.7z", seven_zipped({{"a.txt", "deep\n"}})}});
  Received received = receive(zipped({{"sos.txt", compressed(archive_write_add_filter_xz, report)},
                                      {"__MACOSX/._sos.txt", "\0\5\26\7\0\2"s},
                                      {"shot.log", "\x89PNG\r\n\x1a\n"},
                                      {"../\x1b[2Jnotes", "notes\n"}}));
  EXPECT_EQ(received.listing(),
            "in/sos.txt/sos/dmesg [zip xz tar] skipped: a link\n"
            "in/sos.txt/sos/initctl [zip xz tar] skipped: a device, pipe or socket\n"
            "in/sos.txt/sos/syslog.2.gz [zip xz tar gzip]\n"
            "in/sos.txt/sos/more.7z/a.txt [zip xz tar 7z]\n"
            "in/__MACOSX/._sos.txt [zip] skipped: a macOS resource file\n"
            "in/shot.log [zip] skipped: a PNG image\n"
            "in/../\ufffd[2Jnotes [zip]\n");
  EXPECT_EQ(received.texts["in/sos.txt/sos/syslog.2.gz"], "old\n");
  EXPECT_EQ(received.texts["in/sos.txt/sos/more.7z/a.txt"], "deep\n");
}

TEST(Archive, ACutSevenZipYieldsItsFilesAsOneText) {
  const std::string bytes = seven_zipped({{"a", "whole\n"}, {"b", varied_log()}});
  Received received = receive(bytes.substr(0, bytes.size() * 3 / 4));
  EXPECT_TRUE(("whole\n" + varied_log()).starts_with(received.texts["in/(rescued)"]));
  EXPECT_GT(received.texts["in/(rescued)"].size(), varied_log().size() * 2 / 3);
  EXPECT_TRUE(contains(received.summaries.back().problem, "lost its directory"))
      << received.listing();
  EXPECT_TRUE(contains(receive(bytes.substr(0, 33)).summaries.at(0).problem, "nothing in it"));
}

TEST(Archive, ACutOneYieldsWhatItHolds) {
  const std::vector<PackedMember> members{{"a", "whole\n"}, {"b", varied_log()}};
  for (const std::string& bytes : {zipped(members), tarred(members), gzipped(tarred(members))}) {
    Received received = receive(bytes.substr(0, bytes.size() * 3 / 4));
    EXPECT_EQ(received.texts["in/a"], "whole\n");
    EXPECT_TRUE(varied_log().starts_with(received.texts["in/b"]));
    EXPECT_GT(received.texts["in/b"].size(), varied_log().size() * 2 / 3);
    EXPECT_EQ(received.summaries.at(0).problem, "");
    EXPECT_TRUE(contains(received.summaries.at(1).problem, "cut short")) << received.listing();
  }
  const std::string seven = seven_zipped(members);
  EXPECT_TRUE(contains(receive(seven.substr(0, seven.size() / 2)).listing(), "cut short"));
}

TEST(Archive, GoesOnAfterADamagedHeaderOfTar) {
  std::string bytes = tarred({{"a", "one\n"}, {"b", "two\n"}, {"c", "three\n"}});
  bytes[1024] ^= 1;
  Received received = receive(bytes);
  EXPECT_EQ(received.texts["in/c"], "three\n");
  EXPECT_TRUE(contains(received.listing(), "in [tar] problem: the tar archive is damaged"));
}

TEST(Archive, SaysWhenItIsEncryptedOrEmpty) {
  EXPECT_EQ(receive(pack(archive_write_set_format_zip, {{"a", "hidden\n"}},
                         archive_write_add_filter_none, "encryption=traditional"))
                .summaries.at(0)
                .problem,
            "it is encrypted; send it without a password");
  EXPECT_EQ(receive(zipped({})).listing(), "in [zip] skipped: an empty archive\n");
}

TEST(Limits, EachRefusalNamesItsFlag) {
  std::string storm;
  while (storm.size() < 4'000'000) storm += "the same line, again and again\n";
  const std::string packed = gzipped(storm);
  EXPECT_EQ(receive(packed).listing(), "in [gzip]\n");

  Received received = receive(packed, {.unpacked_bytes = 1000});
  EXPECT_EQ(received.listing(),
            "in [gzip] problem: it unpacks to more than 1000 bytes; the rest was not read "
            "(--max-unpacked)\n");
  EXPECT_LT(received.texts["in"].size(), 100'000);

  received = receive(packed, {.expansion = 5});
  EXPECT_EQ(received.listing(),
            "in [gzip] problem: it unpacks to more than 5 times its size; the rest was not read "
            "(--max-expansion)\n");
  EXPECT_LT(received.texts["in"].size(), 1'000'000);

  EXPECT_EQ(receive(gzipped(gzipped("a\n")), {.nesting = 2}).listing(), "in [gzip gzip]\n");
  EXPECT_EQ(receive(gzipped(gzipped(gzipped("a\n"))), {.nesting = 2}).listing(),
            "in [gzip gzip] problem: it is packed more than 2 layers deep, and was not read "
            "(--max-nesting)\n");

  const std::string two = tarred({{"a", "1\n"}, {"b", "2\n"}});
  EXPECT_EQ(receive(two, {.members = 2}).listing(), "in/a [tar]\nin/b [tar]\n");
  EXPECT_EQ(receive(two, {.members = 1}).listing(),
            "in/a [tar]\n"
            "in [] problem: it holds more than 1 member; the rest were not read (--max-members)\n");
}

TEST(Limits, CountSkippedMembersButNoLayerTwice) {
  const std::string picture = "\x89PNG" + std::string(1'000'000, 'x');
  const std::string listing =
      receive(zipped({{"a", picture}, {"b", "late\n"}}), {.unpacked_bytes = 500'000}).listing();
  EXPECT_TRUE(contains(listing, "--max-unpacked")) << listing;
  EXPECT_FALSE(contains(listing, "in/b")) << listing;
  EXPECT_EQ(receive(gzipped(tarred({{"a", varied_log()}})), {.unpacked_bytes = 500'000}).listing(),
            "in/a [gzip tar]\n");
  EXPECT_EQ(receive(varied_log(), {.unpacked_bytes = 10}).listing(), "in []\n");
}

}  // namespace
}  // namespace gputriage
