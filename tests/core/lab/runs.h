#pragma once

#include <memory>
#include <string_view>

#include "core/lab/run/run.h"
#include "core/target/read_target.h"
#include "tests/core/printing.h"

namespace exreg {

inline Language language_in(std::string_view text) {
  Lexicon lexicon;
  TargetReading reading = read_target(text, lexicon);
  return language_of(std::move(reading.target), lexicon);
}

inline std::unique_ptr<Run> finished_run(std::string_view target, RunOptions options = {}) {
  auto run = std::make_unique<Run>(language_in(target), std::move(options));
  while (!run->ending()) run->step();
  return run;
}

}  // namespace exreg
