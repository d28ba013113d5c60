-- Which product a picture is of, going by the name of its file.

-- For each name, in order: {products, count, rank}. The products are the first three of those that fit it
-- best, so a count above one means doubt. A lower rank is a closer fit.
-- The name counts whole before it counts without the "(1)" of a copy,
-- and a code before a description. Spacing and punctuation are overlooked, as file names cannot hold it all.
create function private.match_pictures(p_file_names text[]) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off
as $$
begin
  perform private.require_can('prices');
  perform private.require_list(to_jsonb(p_file_names), 'The file names', 2000);
  return (
    with files as (
      select place, regexp_replace(left(name, 255), '(\.(jpe?g|png|webp|gif|avif|bmp|heic))+$|\.[a-z][a-z0-9]{1,3}$', '', 'i') as stem
      from unnest(p_file_names) with ordinality as given (name, place)
    ), spellings as materialized (
      select place, rank, private.name_key(btrim(spelling)) as key, private.search_words(spelling) as words
      from files, lateral (values (0, stem), (10, regexp_replace(stem, '(\s*\([0-9]{1,3}\)|[ -]+copy)+\s*$', '', 'i'))) one (rank, spelling)
    ), fits as (
      select place, code, rank + case when private.name_key(code) = key then 0 else 1 end as rank
      from spellings join private.search_index on plain_code = array_to_string(words, '') where words <> '{}'
      union all
      select place, code, rank + case when private.name_key(sort_name) = key then 2 else 3 end
      from spellings join private.search_index on name = array_to_string(words, ' ') where words <> '{}'
    ), best as (
      select place, min(rank) as rank, array_agg(code order by code) as codes
      from (select *, min(rank) over (partition by place) as lowest from fits) ranked
      where rank = lowest group by place
    )
    select coalesce(jsonb_agg(jsonb_build_object('count', coalesce(cardinality(codes), 0), 'rank', rank, 'products', (
      select coalesce(jsonb_agg(jsonb_build_object('code', code, 'description', description, 'picture_url', picture_url)
        order by code), '[]')
      from public.products left join public.product_pictures on product_code = code where code = any (codes[1:3])
    )) order by place), '[]')
    from files left join best using (place));
end
$$;

-- Access

create function public.match_pictures(file_names text[]) returns jsonb
language sql stable set search_path = ''
as $$ select private.match_pictures(file_names) $$;

grant execute on function public.match_pictures, private.match_pictures to authenticated;
