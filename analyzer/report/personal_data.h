// Recognises personal data by its shape or by the words around it.
#pragma once

#include <string_view>
#include <vector>

namespace gputriage {

enum class Personal {
  kHost,
  kUser,
  kEmail,
  kIpv4,
  kIpv6,
  kIdentifier,  // a MAC address, UUID or machine id: hexadecimal digits in a fixed shape
  kSerial,
  kSecret,
};

struct PersonalSpan {
  size_t begin = 0;
  size_t end = 0;
  Personal kind = Personal::kSecret;
};

// The spans may overlap, and come in no order.
std::vector<PersonalSpan> find_personal_data(std::string_view line);

}  // namespace gputriage
