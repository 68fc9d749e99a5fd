#include "tests/end_requests.h"

#include <csignal>

namespace gloam::test {

QMap<QString, int> endRequests()
{
    return {{"SIGTERM", SIGTERM}, {"SIGINT", SIGINT}, {"SIGHUP", SIGHUP}};
}

void heedEndRequests()
{
    for (const int number : endRequests())
        std::signal(number, SIG_DFL);
}

void requestEnd(const QString& name)
{
    std::raise(endRequests().value(name));
}

} // namespace gloam::test
