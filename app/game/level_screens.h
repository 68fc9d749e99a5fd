// The level select, and the page of one level with its scores and replays.
#pragma once

#include "app/play/level_library.h"
#include "app/play/menu_screen.h"
#include "app/play/score_book.h"

namespace gloam {

/// A card's picture, scaled once for each size at which it is shown.
class CardPictures {
public:
    void draw(QPainter& painter, const QRectF& box, const QImage& picture);

private:
    QHash<qint64, QImage> m_scaled;
};

class LevelSelectScreen : public MenuScreen {
    Q_DECLARE_TR_FUNCTIONS(LevelSelectScreen)

public:
    LevelSelectScreen(Game& game, const QString& currentPath);

    QString title() const override { return tr("Levels"); }
    /// The page's cards come first.
    List<ScreenButton> buttons() override;
    void draw(QPainter& painter, const Stage& stage) override;
    void tick() override;

private:
    void back() override;
    void readPaths();
    void light(int level);
    QStringList pathsOnPage() const;
    int pageCount() const;
    void turnPage(int step);
    void drawCard(QPainter& painter, const QRectF& box, const QString& path, bool isLit);

    QStringList m_paths;
    int m_revisionSeen = 0; // the library's, when the paths were read
    int m_page = 0;
    CardPictures m_pictures;
};

class LevelScreen : public MenuScreen {
    Q_DECLARE_TR_FUNCTIONS(LevelScreen)

public:
    LevelScreen(Game& game, QString path) : MenuScreen(game), m_path(std::move(path)) {}

    QString title() const override;
    List<ScreenButton> buttons() override;
    void draw(QPainter& painter, const Stage& stage) override;

private:
    void back() override;
    ScreenButton watchButton(const QString& text, KeptRun which);

    QString m_path;
    CardPictures m_pictures;
};

} // namespace gloam
