// Shows a picture's traced solids as its threshold and simplification change.
#pragma once

#include "editor/panels/import/import_dialog.h"

namespace gloam {

class TracingControls;

class TracingDialog : public ImportDialog {
public:
    TracingDialog(std::string path, ImportOptions initial, QWidget* parent);

private:
    void showResult(const OpenedLevel& opened) override;

    TracingControls* m_controls;
};

} // namespace gloam
