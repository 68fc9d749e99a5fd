// Makes shortcuts work under a keyboard layout that has no Latin letters.
#pragma once

#include <QObject>

namespace gloam {

/// Qt matches a shortcut only if one of the user's layouts has its letter. While this lives, a key that Qt found no
/// shortcut for is sent again as the key in that place on a US keyboard, with the text that it types unchanged.
class LatinKeys : public QObject {
public:
    explicit LatinKeys(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace gloam
