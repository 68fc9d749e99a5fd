#include "editor/panels/import/tracing_dialog.h"

#include "editor/panels/import/tracing_controls.h"

namespace gloam {

TracingDialog::TracingDialog(std::string path, ImportOptions initial, QWidget* parent)
    : ImportDialog(std::move(path), std::move(initial), parent), m_controls(new TracingControls(options().tracing))
{
    m_controls->setFixedWidth(fontMetrics().height() * 19);
    setControls(m_controls);
    connect(m_controls, &TracingControls::changed, this, &TracingDialog::refresh);
    refresh();
}

void TracingDialog::showResult(const OpenedLevel& opened)
{
    m_controls->showUsed(opened.tracing);
}

} // namespace gloam
