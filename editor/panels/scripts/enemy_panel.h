// The Enemies dock: a level's enemy types, the phases of one, and the script of the chosen phase.
#pragma once

#include "editor/panels/scripts/phase_list.h"
#include "editor/panels/scripts/script_panel.h"
#include "editor/ui/lazy_refresh.h"

namespace gloam {

class EnemyPanel : public ScriptPanel {
    Q_OBJECT

public:
    EnemyPanel(Document& document, Preview& preview, QWidget* parent = nullptr);

protected:
    ScriptId scriptId() const override { return {m_name, m_phase}; }
    void showPhase(std::optional<int> phase) override { turnTo(phase.value_or(m_phase), !phase); }
    std::optional<Pattern> script() const override;
    void store(Level& level, const Pattern& script) const override;
    Record ownerIn(Level& level) const override;
    QString ownerText() const override;

private:
    const EnemyType* type() const;
    /// An enemy with no phase gets one.
    Phase& phaseIn(Level& level) const;
    void editPhases(const QString& text, const PhaseList::Change& change);
    void turnTo(int phase, bool showsType);
    /// The phase that the main preview is on, if that is one of this type.
    std::optional<int> previewedPhase() const;
    void choosePhase(int phase);
    void followPreview();
    void followEdit();
    int phaseToShow(const List<Phase>& now) const;
    void showPhases();

    Preview& m_preview;
    QToolButton* m_typeSwitch; // while it is on, the tree's first row stands for the type and not for the phase
    PhaseList* m_phases;
    QLabel* m_hint;
    std::string m_name; // of the type that is shown
    List<Phase> m_shownPhases;
    int m_phase = 0;
    LazyRefresh m_refresh{*this, [this] { followEdit(); }};
};

} // namespace gloam
