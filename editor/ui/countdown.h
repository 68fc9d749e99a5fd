// A timer that runs out once. Starting it again puts that off, so a burst of changes leads to one piece of work.
#pragma once

#include <QTimer>

#include <functional>

namespace gloam {

class Countdown : public QTimer {
public:
    Countdown(int milliseconds, std::function<void()> whenOver)
    {
        setSingleShot(true);
        setInterval(milliseconds);
        callOnTimeout(this, std::move(whenOver));
    }
};

} // namespace gloam
