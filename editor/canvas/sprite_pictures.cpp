#include "editor/canvas/sprite_pictures.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/error.h"
#include "editor/ui/theme.h"

#include <QIconEngine>
#include <QPainter>

namespace gloam {
namespace {

/// It shares the pixels of `sheet`, which must outlive it.
QImage partOfSheet(const QImage& sheet, const QRect& part)
{
    return {sheet.constScanLine(part.y()) + part.x() * qsizetype{sizeof(Pixel)}, part.width(), part.height(),
            sheet.bytesPerLine(), sheet.format()};
}

class SpriteIconEngine : public QIconEngine {
public:
    explicit SpriteIconEngine(Sprite sprite) : m_sprite(std::move(sprite)) {}

    QIconEngine* clone() const override { return new SpriteIconEngine(m_sprite); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode, QIcon::State) override
    {
        if (m_drawn.size() != size)
            m_drawn = draw(size);
        return m_drawn;
    }

private:
    QPixmap draw(QSize size) const
    {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        const QImage sheet = imageOf(m_sprite.image);
        if (sheet.isNull()) {
            icon("warning", theme::warning).paint(&painter, pixmap.rect());
            return pixmap;
        }
        const QImage cell = partOfSheet(sheet, cellRectOf(m_sprite, Animation(m_sprite).cellAt(0)));
        const QSize fitted = cell.size().scaled(size, Qt::KeepAspectRatio).expandedTo({1, 1});
        const bool staysSquare = m_sprite.crisp && fitted.width() >= cell.width();
        painter.drawImage((size.width() - fitted.width()) / 2, (size.height() - fitted.height()) / 2,
                          cell.scaled(fitted, Qt::IgnoreAspectRatio,
                                      staysSquare ? Qt::FastTransformation : Qt::SmoothTransformation));
        return pixmap;
    }

    Sprite m_sprite;
    QPixmap m_drawn;
};

} // namespace

QImage imageOf(const Picture& picture)
{
    try {
        return toQt(picture.pixels());
    } catch (const Error&) {
        return {};
    }
}

QRect cellRectOf(const Sprite& sprite, int cell)
{
    return {toQt(sprite.cornerOf(cell)).toPoint(), toQt(sprite.cellSize())};
}

void paintCell(QPainter& painter, const Sprite& sprite, int cell)
{
    const QImage sheet = imageOf(sprite.image);
    if (sheet.isNull())
        return;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, !sprite.crisp);
    painter.drawImage(QPoint(), partOfSheet(sheet, cellRectOf(sprite, cell)));
}

QIcon iconOf(const Sprite& sprite)
{
    return QIcon(new SpriteIconEngine(sprite));
}

} // namespace gloam
