// Looks for the document's problems on another thread, whenever editing pauses.
#pragma once

#include "core/authoring/checks/problems.h"
#include "core/base/background_job.h"
#include "editor/ui/countdown.h"

namespace gloam {

class Document;

class ProblemFinder : public QObject {
    Q_OBJECT

public:
    explicit ProblemFinder(Document& document);

    /// The last that were found.
    const Findings& findings() const { return m_findings; }
    /// Whether the level is still as it was then. If not, their fixes must not be applied.
    bool isCurrent() const { return m_isCurrent; }

Q_SIGNALS:
    void outdated();
    void found();

private:
    void interrupt();
    void start();

    Document& m_document;
    Countdown m_pause{250, [this] { start(); }};
    BackgroundJob m_search;
    Findings m_findings;
    bool m_isCurrent = false;
};

} // namespace gloam
