#include "editor/ui/long_task.h"

#include "editor/ui/controls.h"

#include <QEventLoop>
#include <QLabel>
#include <QProgressDialog>
#include <QThread>

#include <future>

namespace gloam {

bool runLongTask(QWidget& window, const QString& text, OnCancel onCancel, std::function<void(Progress&)> work)
{
    const auto progress = std::make_shared<Progress>();
    // A packaged task hands an exception over unchanged, which a QFuture does not.
    std::packaged_task<void()> task([progress, work = std::move(work)] { work(*progress); });
    std::future<void> outcome = task.get_future();
    QEventLoop waiting;
    QThread* thread = QThread::create(std::move(task));
    QObject::connect(thread, &QThread::finished, &waiting, &QEventLoop::quit);
    QObject::connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    thread->setParent(&window); // which then waits for abandoned work before it goes
    thread->start();

    if (outcome.wait_for(std::chrono::milliseconds(250)) != std::future_status::ready) {
        QProgressDialog dialog(&window);
        dialog.setLabel(plainLabel(text));
        dialog.setRange(0, 0);
        dialog.setWindowModality(Qt::WindowModal);
        QObject::connect(&dialog, &QProgressDialog::canceled, &waiting, [&] {
            progress->cancel();
            waiting.quit();
        });
        dialog.show();
        waiting.exec();
        if (progress->isCancelled() && onCancel == OnCancel::Abandon)
            return false;
    }
    outcome.get();
    return true;
}

} // namespace gloam
