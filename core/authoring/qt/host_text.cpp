#include "core/authoring/qt/conversions.h"
#include "core/base/host.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace gloam::host {

std::string translation(const char* context, const char* text)
{
    return fromQt(QCoreApplication::translate(context, text));
}

std::string localNumber(double number)
{
    return fromQt(number == std::floor(number) ? QLocale().toString(number, 'f', 0) : QLocale().toString(number));
}

} // namespace gloam::host
