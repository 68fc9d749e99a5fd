// Lets one test program hold many Qt Test classes, which keeps linking quick.
#pragma once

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

} // namespace gloam::test

/// Adds a test class to this program. Goes after the class, before its `.moc` include.
#define GLOAM_SUITE(Suite) const bool registered##Suite = gloam::test::registerSuite<Suite>();
