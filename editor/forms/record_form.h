// A form for any described record, or for many at once. It holds no data: its owner shows records and commits edits.
//
//     m_form([this](const RecordEdit& edit) {
//         // As one undo step named edit.text, merged with the last if edit.continues:
//         edit.apply(Record::of(level.enemies[m_name]));
//     })
//     m_form.display({ConstRecord::of(*level.enemies.find(m_name))}, level); // again after every change
#pragma once

#include "core/schema/schema.h"
#include "editor/forms/name_completer.h"

#include <QWidget>

#include <memory>

namespace gloam {

struct Level;

/// One change that the user made in a form.
struct RecordEdit {
    QString text;                      // for the undo history
    bool continues = false;            // it is a later move of the drag that made the previous edit
    std::function<void(Record)> apply; // to be called on each of the records shown, before Commit returns
    /// Set for an edit that reaches past the records, as renaming a signal does. It is called in place of `apply`.
    std::function<void(Level&)> applyToLevel;
    /// Brings in what `apply` names. It belongs in the same undo step.
    std::function<void(Level&)> addAssets = [](Level&) {};
};

/// Hold it as a member, not by pointer: it must go before its owner's QWidget part does, which takes the focus away and
/// so would commit half-typed text to an owner that is half gone.
///
/// It does not scroll by itself. Each row's editor has the field's path as its object name, such as "rules.health".
class RecordForm : public QWidget {
    Q_OBJECT

public:
    /// Makes the edit, or throws an Error and changes nothing. The form shows the cause under the row.
    using Commit = std::function<void(const RecordEdit&)>;
    /// As shortfallOfField() measures it, for all that would suffer if a field of the records had that value.
    using Shortfall = std::function<double(const Field&, const Value&)>;

    explicit RecordForm(Commit commit, QWidget* parent = nullptr);
    ~RecordForm() override;

    /// Leaves out the fields, at any depth, for which `isShown` is false. Call it before display().
    void setFilter(std::function<bool(const Field&)> isShown);
    /// Nudges stop before they make `shortfall` greater. Call it before display().
    void setShortfall(Shortfall shortfall);
    /// What expressions are completed from. Call it before display().
    void setNames(NameSource names);

    /// Shows the fields that all `records` have, marking those whose values differ. `level` supplies the patterns,
    /// enemies, assets, keys and layers to choose from. Nothing is read after the call returns.
    /// Rows, focus and half-typed text stay while the kinds of record do, so call it after every change.
    void display(const std::vector<ConstRecord>& records, const Level& level);

    /// Commits half-typed text and clears explanations. Call it before turning to other records.
    void finishEditing();

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace gloam
