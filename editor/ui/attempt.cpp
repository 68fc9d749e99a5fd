#include "editor/ui/attempt.h"

#include "core/authoring/qt/conversions.h"
#include "editor/ui/controls.h"

#include <QLabel>

namespace gloam {

bool attempt(const std::function<void()>& work, const OnError& onError)
{
    try {
        work();
        return true;
    } catch (const Error& error) {
        onError(error);
        return false;
    }
}

OnError showInLabel(QLabel& label)
{
    return [&label](const Error& error) { label.setText(toQt(error.message())); };
}

OnError showInDialog(QWidget& window, const QString& what, const std::string& file)
{
    return [&window, what, file](const Error& error) {
        const QString text = what + "\n\n" + toQt(error.inFile(file).message());
        PlainMessageBox(QMessageBox::Critical, text, QMessageBox::Ok, &window).exec();
    };
}

} // namespace gloam
