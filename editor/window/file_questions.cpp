#include "editor/window/file_questions.h"

#include "editor/ui/controls.h"

#include <QCoreApplication>
#include <QPushButton>

namespace gloam {
namespace {

struct FileQuestions {
    Q_DECLARE_TR_FUNCTIONS(FileQuestions)
};

} // namespace

bool settleChanges(QWidget& window, const QString& name, const std::function<bool()>& save)
{
    PlainMessageBox box(QMessageBox::Warning, FileQuestions::tr("Save the changes to “%1”?").arg(name),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window);
    box.setDefaultButton(QMessageBox::Save);
    box.button(QMessageBox::Discard)->setText(FileQuestions::tr("&Don’t save"));
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool mayOverwriteNewer(QWidget& window, const QString& name)
{
    PlainMessageBox box(QMessageBox::Warning,
                        FileQuestions::tr("Another program has changed “%1”. Overwrite those changes?").arg(name),
                        QMessageBox::Save | QMessageBox::Cancel, &window);
    box.setDefaultButton(QMessageBox::Cancel);
    box.button(QMessageBox::Save)->setText(FileQuestions::tr("&Overwrite"));
    return box.exec() == QMessageBox::Save;
}

} // namespace gloam
