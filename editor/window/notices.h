// Messages across the top of the window, which stay until they are dealt with and never block the work.
#pragma once

#include "core/base/text.h"

#include <QWidget>

#include <functional>

namespace gloam {

struct Notice {
    struct Button {
        QString text;
        std::function<bool()> run; // returns whether that settled the matter
    };

    QString topic; // a later notice on the same topic takes this one's place
    QString text;
    Strings details; // the first few are shown, and the rest on request
    List<Button> buttons;
};

/// Each notice is a child whose object name is its topic.
class Notices : public QWidget {
    Q_OBJECT

public:
    Notices();

    void post(const Notice& notice);
    void dismiss(const QString& topic);
    void dismissAll();
};

} // namespace gloam
