io.stdout:setvbuf("no")

function love.conf(settings)
    settings.window.title = "Duel"
    settings.window.width, settings.window.height = 480, 640
    settings.modules.audio, settings.modules.sound = false, false
end
