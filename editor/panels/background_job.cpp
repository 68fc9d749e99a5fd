#include "editor/panels/background_job.h"

#include "core/base/error.h"

#include <QCoreApplication>

namespace gloam {

BackgroundJob::BackgroundJob()
{
    m_thread.setMaxThreadCount(1);
}

BackgroundJob::~BackgroundJob()
{
    abandon();
    m_thread.waitForDone();
}

void BackgroundJob::start(Task task, std::function<void(const QString&)> fail)
{
    abandon();
    m_progress = std::make_shared<Progress>();
    m_thread.start([this, task = std::move(task), fail = std::move(fail), progress = m_progress] {
        std::function<void()> use;
        try {
            use = task(*progress);
        } catch (const Error& error) {
            use = std::bind_front(fail, error.message());
        } catch (const std::bad_alloc&) {
            use = std::bind_front(fail, QCoreApplication::translate("BackgroundJob", "there is not enough memory"));
        }
        const auto deliver = [this, progress, use] {
            if (progress != m_progress)
                return;
            m_progress.reset();
            use();
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
}

void BackgroundJob::cancel()
{
    if (m_progress)
        m_progress->cancel();
}

void BackgroundJob::abandon()
{
    cancel();
    m_progress.reset();
}

} // namespace gloam
