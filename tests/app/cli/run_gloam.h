// Runs the command line inside the test program.
#pragma once

#include "app/cli/cli.h"
#include "core/authoring/qt/conversions.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <sstream>

namespace gloam::test {

struct Ran {
    int status = 0;
    std::string results;
    std::string messages;

    QJsonDocument json() const { return QJsonDocument::fromJson(borrowedBytes(results)); }
};

inline Ran runGloam(const Strings& arguments, const Windows& windows = {})
{
    std::ostringstream results;
    std::ostringstream messages;
    const int status = runCommandLine(toQt(Strings{"gloam"} + arguments), windows, results, messages);
    return {status, results.str(), messages.str()};
}

} // namespace gloam::test
