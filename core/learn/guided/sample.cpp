#include "core/learn/guided/sample.h"

namespace exreg {

void Sample::add(const Word& sentence) {
  skeletons_.push_back(classes_->study(sentence));
  // When classes change, so can skeletons. E is then built anew, without the strings they were.
  if (classes_version_ != classes_->version()) {
    const std::vector<Word> before = skeletons_;
    for (Word& skeleton : skeletons_) skeleton = classes_->study(skeleton);
    classes_version_ = classes_->version();
    if (skeletons_ != before) {
      examined_before_ = examined();
      table_ = std::make_shared<Table>(table_->sets.without_sample(), r_);
      set_step(step_);
    }
  }
  table_->sets.set_class_bases(classes_->bases());
  for (const Word& skeleton : skeletons_) {
    studied_.intern(skeleton);
    table_->sets.add_to_sample(skeleton);
  }
}

}  // namespace exreg
