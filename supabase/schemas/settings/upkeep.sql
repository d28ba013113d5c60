-- What a schedule runs every few minutes. No price or stock figure that a buyer sees depends on it.

create function private.keep_up() returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.count_due_cheques();
  perform private.apply_due_prices();
  perform private.fold_stock_moves();
  perform private.mail_due_statements();
  perform private.send_due_reminders();
end
$$;
