// The main menu, and the screen that says what went wrong before it leads there.
#pragma once

#include "app/play/firework_show.h"
#include "app/play/menu_screen.h"

namespace gloam {

class TitleScreen : public MenuScreen {
    Q_DECLARE_TR_FUNCTIONS(TitleScreen)

public:
    explicit TitleScreen(Game& game);

    QString title() const override { return tr("Main menu"); }
    const World& world() const override;
    int veil() const override { return 0; }
    const FireworkShow* fireworks() const override { return &m_fireworks; }
    List<ScreenButton> buttons() override;
    void draw(QPainter& painter, const Stage& stage) override;
    void tick() override;
    void beginDrag(QPointF units) override;

private:
    void back() override;

    QString m_nextLevel;
    FireworkShow m_fireworks;
};

class NoticeScreen : public MenuScreen {
    Q_DECLARE_TR_FUNCTIONS(NoticeScreen)

public:
    NoticeScreen(Game& game, QString message) : MenuScreen(game), m_message(std::move(message)) {}

    QString title() const override { return tr("Something went wrong"); }
    const QString& message() const { return m_message; }
    List<ScreenButton> buttons() override;
    void draw(QPainter& painter, const Stage& stage) override;

private:
    void back() override;

    QString m_message;
};

} // namespace gloam
