#include "wasm/bindings/define.h"

#include <new>

#include "core/lab/field_error.h"
#include "core/support/work.h"
#include "wasm/bindings/convert.h"

namespace exreg::bindings {
namespace {

Value failure(const std::string& message, std::optional<Place> place = std::nullopt) {
  return object({{"error", to_value(Note{message, place})}});
}

}  // namespace

Value reply(Handler handler, const Value& args) {
  try {
    return object({{"value", handler(args)}});
  } catch (const FieldError& error) {
    const Value refusal = failure(error.what(), error.place());
    extend(refusal["error"], {{"field", std::string_view(error.field())}});
    return refusal;
  } catch (const InputError& error) {
    return failure(error.what(), error.place());
  } catch (const OutOfWork&) {
    return failure("This takes more work than the limit allows. Try smaller input or bounds.");
  } catch (const Cancelled&) {
    return failure("The run was cancelled.");
  } catch (const std::bad_alloc&) {
    return failure("This takes more memory than the limit allows. Try smaller input or bounds.");
  } catch (const std::exception& error) {
    return failure(std::string("This is a fault in exreg, please report it: ") + error.what());
  }
}

}  // namespace exreg::bindings
