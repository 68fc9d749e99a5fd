#include "core/base/assertion.h"
#include "core/base/failure.h"
#include "tests/support/suite.h"

#include <cstdlib>

#include <sys/wait.h>
#include <unistd.h>

namespace gloam {

class AssertionTest : public QObject {
    Q_OBJECT

    enum { WentOn, NamedTheCondition, NamedNothing };

    /// How a child process ends that asserts that `count` is positive.
    static int endOfAsserting(int count)
    {
        const pid_t child = ::fork();
        if (child == 0) {
            std::set_terminate([] {
                const std::string message = failureMessage();
                const bool isNamed = test::contains(message, "assertion_test.cpp:") && message.ends_with("count > 0");
                std::_Exit(isNamed ? NamedTheCondition : NamedNothing);
            });
            GLOAM_ASSERT(count > 0);
            std::_Exit(WentOn);
        }
        int status = -1;
        ::waitpid(child, &status, 0);
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }

private Q_SLOTS:
    void aFailureReachesTheTerminateHandlerWithItsPlaceAndCondition()
    {
        QCOMPARE(endOfAsserting(1), int(WentOn));
        QCOMPARE(endOfAsserting(0), int(NamedTheCondition));
    }
};

GLOAM_SUITE(AssertionTest)

} // namespace gloam

#include "assertion_test.moc"
