// Plays a sprite with its origin and hitbox over it, to be dragged, and shows how its sheet is cut.
#pragma once

#include "core/level/sprite.h"
#include "editor/forms/record_form.h"

#include <QElapsedTimer>
#include <QTimer>

namespace gloam {

/// The arrow keys move the origin, and + and - size the hitbox.
class SpriteView : public QWidget {
    Q_OBJECT

public:
    /// It gets edits of the Sprite.
    explicit SpriteView(std::function<void(const RecordEdit&)> commit);

    void display(const Sprite& sprite);
    /// Where a place in the cell is shown.
    QPointF toView(Vec2 place) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Grip { None, Origin, Hitbox };

    bool isSheet() const { return m_sprite.cellCount() > 1; }
    QRectF stageRect() const;
    QRectF sheetRect() const;
    double zoom() const;
    Vec2 toCell(QPointF position) const;
    Grip gripAt(QPointF position) const;
    void moveGrip(QPointF position, bool continues);
    void set(const char* fieldName, const Value& value, bool continues);
    void paintStage(QPainter& painter, int cell) const;
    void paintSheet(QPainter& painter, int cell) const;

    std::function<void(const RecordEdit&)> m_commit;
    Sprite m_sprite;
    std::optional<Animation> m_animation;
    QElapsedTimer m_clock;
    QTimer m_nextFrame; // each paint starts it, so nothing runs while the view is out of sight
    Grip m_grip = Grip::None;
    bool m_hasEdited = false; // in this drag
};

} // namespace gloam
