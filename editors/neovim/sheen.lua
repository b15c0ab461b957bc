-- sheen-lsp for Neovim 0.11 or later. Copy this file to ~/.config/nvim/plugin/.

local suffixes = {}
for suffix in ('glsl vert tesc tese geom frag comp rgen rint rahit rchit rmiss rcall task mesh'):gmatch('%S+') do
  suffixes[suffix] = 'glsl'
end
vim.filetype.add({ extension = suffixes })

local function run(client, buffer, command, use_result, ...)
  local parameters = { command = command, arguments = { vim.uri_from_bufnr(buffer), ... } }
  client:request('workspace/executeCommand', parameters, function(failure, result)
    if failure then
      vim.notify(failure.message, vim.log.levels.ERROR)
    elseif use_result then
      use_result(result)
    end
  end, buffer)
end

local function show(text)
  vim.cmd('vertical new')
  vim.bo.buftype, vim.bo.bufhidden = 'nofile', 'wipe'
  vim.api.nvim_buf_set_lines(0, 0, -1, false, vim.split(text, '\n'))
end

local function add_commands(client, buffer)
  local function choose(variants)
    vim.ui.select(variants, { prompt = 'Variant' }, function(_, number)
      if number then
        run(client, buffer, 'sheen.useVariant', nil, number - 1)
      end
    end)
  end
  for name, command in pairs({
    SheenSpirv = { 'sheen.showSpirv', show },
    SheenPreprocessed = { 'sheen.showPreprocessed', show },
    SheenVariant = { 'sheen.listVariants', choose },
  }) do
    vim.api.nvim_buf_create_user_command(buffer, name, function()
      run(client, buffer, command[1], command[2])
    end, {})
  end
end

vim.lsp.config('sheen', {
  cmd = { 'sheen-lsp' },
  filetypes = { 'glsl' },
  root_markers = { '.git', 'compile_commands.json', 'sheen_flags.txt' },
  on_attach = add_commands,
})
vim.lsp.enable('sheen')
