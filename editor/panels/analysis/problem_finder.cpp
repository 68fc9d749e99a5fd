#include "editor/panels/analysis/problem_finder.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/error.h"
#include "core/geometry/wall_index.h"
#include "editor/document/document.h"

#include <utility>

namespace gloam {

ProblemFinder::ProblemFinder(Document& document) : m_document(document)
{
    connect(&document, &Document::aboutToChange, this, &ProblemFinder::interrupt);
    // The pause counts from the end of an edit. Else a slow one would start a search at once, which slows the next.
    connect(&document, &Document::changed, &m_pause, qOverload<>(&QTimer::start));
    m_pause.start();
}

void ProblemFinder::interrupt()
{
    m_search.abandon();
    if (m_isCurrent) {
        m_isCurrent = false;
        emit outdated();
    }
}

void ProblemFinder::start()
{
    if (m_document.hasDraft()) // a drag is not over until its draft is
        return m_pause.start();
    const auto take = [this](const Findings& findings) {
        m_findings = findings;
        m_isCurrent = true;
        emit found();
    };
    const auto search = [level = m_document.level(), walls = m_document.wallIndex()](Progress& progress) {
        return findProblems(level, walls, progress);
    };
    m_search.start(search, take, [take](const Error& error) {
        take({{{"check-failed", Severity::Error,
                fromQt(tr("The level cannot be checked: %1").arg(toQt(error.message())))}}});
    });
}

} // namespace gloam
