#include "app/cli/cli.h"

#include <QGuiApplication>

#include <iostream>

int main(int argc, char** argv)
{
    // Read before Qt's GUI takes out the options that it knows, so that both calls below see the same.
    const QStringList arguments = QCoreApplication(argc, argv).arguments();
    if (!gloam::needsDisplay(arguments))
        gloam::runWithoutDisplay();
    const QGuiApplication application(argc, argv);
    return gloam::runCommandLine(arguments, {}, std::cout, std::cerr);
}
