#include "tests/end_requests.h"

#include <QAbstractEventDispatcher>

#include <windows.h>

namespace gloam::test {

QMap<QString, int> endRequests()
{
    return {{"Ctrl+C", int(STATUS_CONTROL_C_EXIT)}, {"end of session", DBG_TERMINATE_PROCESS}};
}

void heedEndRequests()
{
    SetConsoleCtrlHandler(nullptr, FALSE);
}

void requestEnd(const QString& name)
{
    if (name == "Ctrl+C") {
        GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
        return;
    }
    MSG message{.message = WM_ENDSESSION, .wParam = TRUE};
    QAbstractEventDispatcher::instance()->filterNativeEvent("windows_generic_MSG", &message, nullptr);
    TerminateProcess(GetCurrentProcess(), DBG_TERMINATE_PROCESS);
}

} // namespace gloam::test
