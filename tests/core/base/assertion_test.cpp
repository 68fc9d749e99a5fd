#include "core/base/assertion.h"
#include "core/base/failure.h"
#include "tests/support/suite.h"
#include "tests/support/victim.h"

#include <cstdlib>

namespace gloam {

class AssertionTest : public QObject {
    Q_OBJECT

    enum { WentOn = 10, NamedTheCondition, NamedNothing };

    [[noreturn]] static void assertPositive(int count)
    {
        std::set_terminate([] {
            const std::string message = failureMessage();
            const bool isNamed = test::contains(message, "assertion_test.cpp:") && message.ends_with("count > 0");
            std::_Exit(isNamed ? NamedTheCondition : NamedNothing);
        });
        GLOAM_ASSERT(count > 0);
        std::_Exit(WentOn);
    }

private Q_SLOTS:
    void aFailureReachesTheTerminateHandlerWithItsPlaceAndCondition_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("end");
        QTest::newRow("true") << 1 << int(WentOn);
        QTest::newRow("false") << 0 << int(NamedTheCondition);
    }

    void aFailureReachesTheTerminateHandlerWithItsPlaceAndCondition()
    {
#ifdef __SANITIZE_THREAD__
        QSKIP("QProcess forks in shared memory, and ThreadSanitizer then takes this process for the child.");
#endif
        if (qEnvironmentVariableIsSet("GLOAM_EMULATOR"))
            QSKIP("QEMU 7.2 lacks the kind of clone() that QProcess uses.");
        QFETCH(int, count);
        QFETCH(int, end);
        if (test::Victim::isThisProcess())
            assertPositive(count);

        test::Victim victim("AssertionTest");
        QVERIFY(victim.waitForFinished(test::patience));
        QCOMPARE(victim.exitCode(), end);
    }
};

GLOAM_SUITE(AssertionTest)

} // namespace gloam

#include "assertion_test.moc"
