#include "editor/ui/progress_dialog.h"

#include "editor/ui/controls.h"

#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>

namespace gloam {

void waitWithDialog(BackgroundJob& job, QWidget& window, const QString& text, OnCancel onCancel)
{
    constexpr int unnoticed = 250; // milliseconds
    job.wait(unnoticed);
    if (!job.isRunning())
        return;
    QProgressDialog dialog(&window);
    dialog.setLabel(plainLabel(text));
    dialog.setRange(0, 0);
    dialog.setWindowModality(Qt::WindowModal);
    QEventLoop waiting;
    job.onDelivered = [&] { waiting.quit(); };
    QObject::connect(&dialog, &QProgressDialog::canceled, &waiting, [&] {
        onCancel == OnCancel::Abandon ? job.abandon() : job.cancel();
        waiting.quit();
    });
    dialog.show();
    waiting.exec();
    job.onDelivered = [] {};
    job.wait();
}

} // namespace gloam
