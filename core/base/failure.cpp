#include "core/base/failure.h"

#include "core/base/error.h"

#include <QCoreApplication>

namespace gloam {

QString failureMessage(const std::exception_ptr& failure)
{
    try {
        std::rethrow_exception(failure ? failure : std::make_exception_ptr(0));
    } catch (const Error& error) {
        return error.message();
    } catch (const std::bad_alloc&) {
        return QCoreApplication::translate("Failure", "there is not enough memory");
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    } catch (...) {
        return QCoreApplication::translate("Failure", "the cause is unknown");
    }
}

} // namespace gloam
