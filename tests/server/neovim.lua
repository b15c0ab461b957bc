-- Mends a misspelt call by its quick fix, looks at the SPIR-V, and renames the function.

local function await(what, condition)
  assert(vim.wait(20000, condition), 'timed out: ' .. what)
end

local function text()
  return table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, false), '\n')
end

vim.cmd.edit(vim.fn.fnameescape('a é.frag'))
await('a diagnostic', function() return #vim.diagnostic.get(0) == 1 end)
vim.api.nvim_win_set_cursor(0, { 3, vim.diagnostic.get(0)[1].col })
assert(vim.fn.expand('<cword>') == 'ligth')

vim.lsp.buf.code_action({ apply = true })
await('the fix', function() return #vim.diagnostic.get(0) == 0 end)

vim.cmd.SheenSpirv()
await('the listing', function() return text():find('EntryPoint Fragment') end)
vim.cmd.close()

vim.lsp.buf.rename('shine')
await('the rename', function() return text():find('shine') end)
vim.cmd.wall()
