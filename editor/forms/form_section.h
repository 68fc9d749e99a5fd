// The rows of one record in a RecordForm. A field that holds records gets a section for each of them.
#pragma once

#include "editor/forms/field_row.h"
#include "editor/forms/formula_limits.h"
#include "editor/forms/record_form.h"

namespace gloam {

class FormSection : public QWidget {
    Q_OBJECT

public:
    struct Setup {
        QString path;              // from the form's own records, such as "rules"
        RecordForm::Commit commit; // for this section's records
        std::function<bool(const Field&)> isShown;
        NameSource names;
        RecordForm::Shortfall shortfall = shortfallOfField;
    };

    /// Has rows for the fields that all `kinds` share.
    FormSection(const std::vector<const Schema*>& kinds, const Setup& setup);

    void display(const std::vector<ConstRecord>& records, const Level& level);

private:
    Setup m_setup;
    /// A row is made when its field first applies, since most never do and each takes a while.
    std::vector<std::pair<const Field*, FieldRow*>> m_rows;
};

} // namespace gloam
