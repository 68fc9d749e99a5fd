#include "editor/ui/progress_dialog.h"

#include "editor/ui/controls.h"

#include <QEventLoop>
#include <QLabel>
#include <QProgressBar>
#include <QProgressDialog>
#include <QTimer>

namespace gloam {

void waitWithDialog(BackgroundJob& job, QWidget& window, const QString& text, OnCancel onCancel)
{
    constexpr int unnoticed = 250; // milliseconds
    job.wait(unnoticed);
    if (!job.isRunning())
        return;
    QProgressDialog dialog(&window);
    dialog.setWindowTitle("Gloam");
    dialog.setLabel(plainLabel(text));
    // The bar is set directly, since the dialog's own setValue() runs the event loop.
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    dialog.setBar(bar);
    dialog.setRange(0, 0);
    QTimer following;
    following.callOnTimeout([&] {
        constexpr int steps = 1000;
        bar->setMaximum(job.fraction() > 0 ? steps : 0);
        bar->setValue(int(job.fraction() * steps));
    });
    following.start(100);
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
