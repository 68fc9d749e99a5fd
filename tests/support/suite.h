// Lets one test program hold many Qt Test classes, which keeps linking quick.
#pragma once

#include "core/authoring/qt/conversions.h"

#include <QObject>
#include <QTest>

#include <memory>
#include <vector>

namespace gloam::test {

/// How many milliseconds a test waits for a condition. Only a hang comes near it, however busy the machine is.
constexpr int patience = 240'000; // Qt Test's own watchdog fires at 300 s

using SuiteFactory = std::unique_ptr<QObject> (*)();

std::vector<SuiteFactory>& suites();

template <class Suite> bool registerSuite()
{
    suites().push_back([]() -> std::unique_ptr<QObject> { return std::make_unique<Suite>(); });
    return true;
}

inline bool contains(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

inline std::string repeated(std::string_view text, int times)
{
    return borrowedBytes(text).repeated(times).toStdString();
}

inline std::string replaced(std::string_view text, std::string_view before, std::string_view after)
{
    return borrowedBytes(text).replace(before, after).toStdString();
}

inline QString shown(const QString& text)
{
    return text;
}

template <std::derived_from<std::string> Text> QString shown(const Text& text)
{
    return toQt(text);
}

} // namespace gloam::test

template <> inline char* QTest::toString(const std::string& text)
{
    return toString(gloam::toQt(text));
}

/// Like QVERIFY, but a failure shows the text. Either may be Qt's kind of string or the core's.
#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString searched = gloam::test::shown(text);                                                             \
        QVERIFY2(searched.contains(gloam::test::shown(part)), qPrintable(searched));                                   \
    } while (false)

/// Adds a test class to this program. Goes after the class, before its `.moc` include.
#define GLOAM_SUITE(Suite) const bool registered##Suite = gloam::test::registerSuite<Suite>();
