#include "editor/window/command_palette.h"

#include "editor/ui/layouts.h"
#include "editor/window/command_list.h"
#include "editor/window/commands.h"

#include <QFrame>

namespace gloam {

void showCommandPalette(const Commands& commands, QWidget& window)
{
    QList<QAction*> actions = commands.all();
    actions.removeIf([](const QAction* action) { return !action->isEnabled(); });

    auto* palette = new QFrame(&window, Qt::Popup);
    palette->setObjectName("palette");
    palette->setAttribute(Qt::WA_DeleteOnClose);
    auto* list = new CommandList(actions);
    columnIn(palette, {list});
    const auto run = [palette, list] {
        QAction* action = list->current();
        if (action && palette->isVisible() && palette->close())
            QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
    };
    QObject::connect(list, &CommandList::clicked, palette, run);
    QObject::connect(list, &CommandList::activated, palette, run);

    constexpr int gap = 64;
    palette->resize(QSize(520, 380).boundedTo(window.size() - QSize(gap, gap + gap / 2)));
    palette->move(window.mapToGlobal(QPoint((window.width() - palette->width()) / 2, gap)));
    palette->show();
    list->setFocus();
}

} // namespace gloam
