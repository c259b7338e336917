// Packs and encodes test input in memory.
#pragma once

#include <archive.h>
#include <archive_entry.h>

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace gputriage {

struct PackedMember {
  std::string name;
  std::string content;
  unsigned type = AE_IFREG;  // a link's target is its content
};

using ArchiveSetting = int (*)(archive*);

inline std::string pack(ArchiveSetting format, const std::vector<PackedMember>& members,
                        ArchiveSetting filter = archive_write_add_filter_none,
                        const char* options = "") {
  std::string bytes;
  archive* writer = archive_write_new();
  const auto check = [&](la_ssize_t status) {
    if (status < ARCHIVE_OK) throw std::runtime_error(archive_error_string(writer));
  };
  check(format(writer));
  check(filter(writer));
  check(archive_write_set_options(writer, options));
  check(archive_write_set_passphrase(writer, "used only if the options ask for encryption"));
  archive_write_set_bytes_in_last_block(writer, 1);
  const auto append = [](archive*, void* to, const void* data, size_t size) {
    static_cast<std::string*>(to)->append(static_cast<const char*>(data), size);
    return static_cast<la_ssize_t>(size);
  };
  check(archive_write_open(writer, &bytes, nullptr, append, nullptr));
  for (const auto& [name, content, type] : members) {
    archive_entry* entry = archive_entry_new();
    archive_entry_set_pathname(entry, name.c_str());
    archive_entry_set_mode(entry, type | 0644);
    archive_entry_set_size(entry, type == AE_IFREG ? static_cast<la_int64_t>(content.size()) : 0);
    if (type == AE_IFLNK) archive_entry_set_symlink(entry, content.c_str());
    check(archive_write_header(writer, entry));
    if (type == AE_IFREG) check(archive_write_data(writer, content.data(), content.size()));
    archive_entry_free(entry);
  }
  check(archive_write_close(writer));
  archive_write_free(writer);
  return bytes;
}

// The higher levels of xz and 7z take longer to set up than a test takes to run.
inline std::string compressed(ArchiveSetting filter, std::string_view text) {
  return pack(archive_write_set_format_raw, {{"data", std::string(text)}}, filter,
              "compression-level=1");
}

inline std::string gzipped(std::string_view text) {
  return compressed(archive_write_add_filter_gzip, text);
}

inline std::string zipped(const std::vector<PackedMember>& members) {
  return pack(archive_write_set_format_zip, members);
}

inline std::string tarred(const std::vector<PackedMember>& members) {
  return pack(archive_write_set_format_gnutar, members);
}

inline std::string seven_zipped(const std::vector<PackedMember>& members) {
  return pack(archive_write_set_format_7zip, members, archive_write_add_filter_none,
              "compression-level=1");
}

// The characters of valid UTF-8.
inline std::u32string characters_of(std::string_view text) {
  std::u32string characters;
  for (const unsigned char byte : text) {
    if ((byte & 0xc0) == 0x80 && !characters.empty()) {
      characters.back() = characters.back() << 6 | (byte & 0x3f);
    } else {
      const int mask = byte >= 0xf0 ? 0x07 : byte >= 0xe0 ? 0x0f : byte >= 0xc0 ? 0x1f : 0x7f;
      characters += static_cast<char32_t>(byte & mask);
    }
  }
  return characters;
}

// UTF-16 or UTF-32, by the `width` of a unit.
inline std::string widened(std::string_view text, int width, bool big_endian) {
  std::string bytes;
  const auto append = [&](char32_t unit) {
    for (int i = 0; i < width; ++i) {
      bytes += static_cast<char>(unit >> 8 * (big_endian ? width - 1 - i : i));
    }
  };
  for (const char32_t character : characters_of(text)) {
    if (width == 2 && character > 0xffff) {
      append(0xd800 + ((character - 0x10000) >> 10));
      append(0xdc00 + (character & 0x3ff));
    } else {
      append(character);
    }
  }
  return bytes;
}

}  // namespace gputriage
