#include "editor/ui/background_job.h"

#include "core/base/failure.h"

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
        } catch (const std::exception&) {
            use = std::bind_front(fail, failureMessage());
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
