#include "wasm/bindings/arguments.h"

#include "core/expression/read.h"
#include "core/support/limits.h"
#include "core/target/read_target.h"
#include "core/words/typed_words.h"
#include "wasm/bindings/convert.h"
#include "wasm/bindings/session.h"

namespace exreg::bindings {

Language language_at(const Value& args) {
  if (!is_given(args["target"])) return run_at(args).language();
  Lexicon lexicon;
  TargetReading reading = read_target(text_at(args, "target"), lexicon);
  return language_of(std::move(reading.target), std::move(lexicon));
}

Word as_word(const Value& value, std::string_view name, const Language& language) {
  const std::string typed = as_text(value, name);
  // Nothing tells what is decoration to a bare oracle, so its strings are taken as they are.
  Word word = language.target ? read_word(typed, language.lexicon, language.alphabet)
                              : language.lexicon.read(typed);
  require_within(limits::kStringLength, word.size());
  return word;
}

std::vector<Word> words_at(const Value& args, const char* key, const Language& language) {
  const std::vector<Value> items = as_list(args[key], key);
  require_within(limits::kExamples, items.size());
  std::vector<Word> words;
  for (const Value& item : items) words.push_back(as_word(item, key, language));
  return words;
}

Expression expression_at(const Value& args, const char* key, const Language& language) {
  if (!args[key].isString()) return as_expression(args[key], language.lexicon);
  return read_expression(text_at(args, key), language.lexicon, {.alphabet = language.alphabet});
}

Bounds bounds_at(const Value& args, Bounds bounds) {
  bounds = {
      choice_at<ExpressionClass>(args, "class", kClassNames).value_or(bounds.expression_class),
      optional_size_at(args, "k").value_or(bounds.k),
      optional_size_at(args, "r").value_or(bounds.r)};
  if (bounds.k == 0) throw InputError("\"k\" must be at least 1.");
  require_within(limits::kBoundK, bounds.k);
  require_within(limits::kBoundR, bounds.r);
  return bounds;
}

}  // namespace exreg::bindings
