#include "editor/panels/background_job.h"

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

void BackgroundJob::start(Work work)
{
    abandon();
    m_progress = std::make_shared<Progress>();
    m_thread.start([this, work = std::move(work), progress = m_progress] {
        const auto deliver = [this, progress, use = work(*progress)] {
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
