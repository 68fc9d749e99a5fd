// What a new level can start as, in pictures: on the start page, and in the dialog of the New command.
#pragma once

#include "core/files/presets.h"

#include <QListWidget>

#include <optional>

namespace gloam {

/// One row. A click or Enter chooses.
class TemplateList : public QListWidget {
    Q_OBJECT

public:
    explicit TemplateList(QSize pictureSize);

    const Level& currentLevel() const { return m_templates[currentRow()].level; }
    /// Makes the pictures smaller if all would not show in `width`. Call it before the list is shown.
    void shrinkTo(int width);
    QSize sizeHint() const override;

Q_SIGNALS:
    void chosen(const gloam::Level& level);
    /// The line about the current one, or the one under the pointer.
    void described(const QString& description);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void setPictureSize(QSize size, int titleLines);

    const List<LevelPreset> m_templates = levelTemplates();
};

/// In a dialog where the empty level is current. Nothing if the user cancels.
std::optional<Level> askForTemplate(QWidget& window);

} // namespace gloam
