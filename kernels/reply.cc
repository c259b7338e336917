#include "reply.h"

#include <cstdarg>
#include <cstdio>
#include <cstring>

namespace probe {

void say(const char* format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vprintf(format, arguments);
  va_end(arguments);
  putchar('\n');
  fflush(stdout);
}

void Result::add(const char* format, ...) {
  if (!ok()) return;
  const size_t used = strlen(text_);
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text_ + used, sizeof text_ - used, format, arguments);
  va_end(arguments);
}

void Result::end(const char* outcome, const char* format, ...) {
  if (!ok()) return;
  outcome_ = outcome;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text_, sizeof text_, format, arguments);
  va_end(arguments);
}

void Result::send() const { say("result %s %s", ok() ? "passed" : outcome_, text_); }

}  // namespace probe
