#include "core/base/failure.h"

#include "core/base/error.h"

namespace gloam {

std::string failureMessage(const std::exception_ptr& failure)
{
    try {
        std::rethrow_exception(failure ? failure : std::make_exception_ptr(0));
    } catch (const std::bad_alloc&) {
        return translate("Failure", "there is not enough memory");
    } catch (const std::exception& error) {
        return error.what();
    } catch (...) {
        return translate("Failure", "the cause is unknown");
    }
}

} // namespace gloam
