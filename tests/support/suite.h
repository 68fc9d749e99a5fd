// Lets one test program hold many Qt Test classes, which keeps linking quick.
#pragma once

#include <QObject>
#include <QTest>

#include <memory>
#include <vector>

namespace gloam::test {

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
